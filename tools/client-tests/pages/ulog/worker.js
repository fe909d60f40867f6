import { BareRuntime } from "@pj/runtime/bare";
import { serve } from "@pj/server";
import * as ulog from "@pj/ulog";

serve(new BareRuntime({ plugins: [ulog] }), self);
