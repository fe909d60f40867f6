import { Runtime } from "@pj/runtime";
import { serve } from "@pj/server";

serve(new Runtime(), self);
