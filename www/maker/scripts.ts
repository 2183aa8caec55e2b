import type { AssetName } from "../engine/assets.ts";

// `currentScript` is set only while the bundle first runs.
const bundle = (document.currentScript as HTMLScriptElement).src;

/** Runs a script that lies beside the maker's own. */
export function addScript(name: AssetName): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    script.src = new URL(`${name}.js`, bundle).href;
    script.onload = resolve;
    script.onerror = () => reject(new Error(`pkg/${name}.js could not be loaded`));
    document.head.append(script);
  });
}
