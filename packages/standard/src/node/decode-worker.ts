// The module of a thread that decodes messages.
import { decodeWith } from "@pj/pipeline";
import { serveTasks } from "@pj/pipeline/node";
import { PARSER_PLUGINS } from "../parser-plugins.js";

serveTasks(decodeWith(PARSER_PLUGINS));
