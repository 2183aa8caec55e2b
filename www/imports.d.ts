// What the bundler can import besides scripts: see tools/lib/bundle.mjs.

declare module "*.css";

/** A packed asset beside the npm package's entry, which is run for its effect. */
declare module "#pkg/*";

declare module "*?bundle" {
  const source: string;
  export default source;
}

declare module "*.tsv" {
  const text: string;
  export default text;
}
