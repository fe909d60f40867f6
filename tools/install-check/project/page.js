import { largestValue } from "./engine.js";

document.body.textContent = largestValue();
