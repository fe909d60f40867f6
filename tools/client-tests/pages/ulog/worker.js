import { Runtime } from "@pj/runtime";
import { serve } from "@pj/server";
import * as ulog from "@pj/ulog";

serve(new Runtime({ plugins: [ulog] }), self);
