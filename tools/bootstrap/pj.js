#!/usr/bin/env node
// The `pj` of an install from a git URL. The root's `prepare` script puts the CLI there, with all that it needs.
import "../../dist/pj/bin/pj.js";
