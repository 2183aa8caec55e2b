/**
 * Turns an embed's SVG into nodes. The parsed document is inert and none of its nodes reaches the
 * page: shapes and text are built afresh from a list of names that cannot run, link or load.
 */

import { svg } from "./dom.ts";

const SHAPES = /^(svg|g|path|rect|circle|text)$/;
const ATTRIBUTES =
  /^(class|data-(row|column)|viewBox|d|[cr]?[xy]|r|width|height|transform|fill(-rule)?|stroke(-width|-linecap|-linejoin)?|font-(size|weight)|text-anchor)$/;
/** Leaves no room for `url(…)`, nor for an escape that spells it. */
const VALUE = /^([\w\s#.,-]|(translate|rotate|scale)\(|\))*$/;

interface TrustedTypes {
  createPolicy(name: string, rules: Policy): Policy;
}
interface Policy {
  createHTML(markup: string): string;
}

/** Each kind's script has this code, but Trusted Types lets a page make a policy only once. */
const PARSER = Symbol.for("masume-puzzle.parser");

function parse(markup: string): Element {
  const page = globalThis as { trustedTypes?: TrustedTypes; [PARSER]?: typeof parse };
  if (!page[PARSER]) {
    const rules: Policy = { createHTML: (text) => text };
    const policy = page.trustedTypes?.createPolicy("masume-puzzle", rules) ?? rules;
    page[PARSER] = (text) =>
      new DOMParser().parseFromString(policy.createHTML(text), "image/svg+xml").documentElement;
  }
  return page[PARSER](markup);
}

function copy(source: Element): SVGElement {
  const shape = svg(source.localName);
  for (const { name, value } of source.attributes) {
    if (ATTRIBUTES.test(name) && VALUE.test(value)) shape.setAttribute(name, value);
  }
  if (source.localName === "text") shape.textContent = source.textContent;
  else
    shape.append(...[...source.children].filter((child) => SHAPES.test(child.localName)).map(copy));
  return shape;
}

/** The side of a cell in every picture: `CELL` in src/sheet/grid.rs. */
export const CELL = 40;

/** It is hidden from screen readers, to which each player describes its own board. */
export function readPicture(markup: string): SVGSVGElement {
  const root = parse(markup);
  if (root.localName !== "svg") throw new Error("the picture is not an SVG");
  const picture = copy(root) as SVGSVGElement;
  picture.setAttribute("aria-hidden", "true");
  return picture;
}
