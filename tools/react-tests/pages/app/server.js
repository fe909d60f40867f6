import { renderToString } from "react-dom/server";
import { hydratedPage } from "./hydrated.js";

const worker = () => console.error("the server started a worker");
process.stdout.write(renderToString(hydratedPage({ worker })));
