// What the bundler can import besides scripts: see tools/lib/bundle.mjs.

declare module "*.css";

declare module "*?bundle" {
  const source: string;
  export default source;
}

declare module "*.tsv" {
  const text: string;
  export default text;
}
