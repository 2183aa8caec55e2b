import { setScriptRunner } from "../engine/assets.ts";
import { loadCore } from "../engine/wasm.ts";
import { addScript } from "./scripts.ts";

setScriptRunner(addScript);
loadCore();
