// Markup that Rust drew, which escapes all that users write.

/** The one element that `markup` holds. */
export function parse(markup: string): Element {
  const template = Object.assign(document.createElement("template"), { innerHTML: markup });
  return template.content.firstChild as Element;
}

/** Makes `old` like `fresh`. It replaces only what differs, so that the rest is not laid out again. */
export function patch(old: ChildNode, fresh: ChildNode): void {
  if (old.isEqualNode(fresh)) return;
  const [olds, freshes] = [[...old.childNodes], [...fresh.childNodes]];
  if (olds.length !== freshes.length || !old.cloneNode().isEqualNode(fresh.cloneNode())) {
    old.replaceWith(fresh);
    return;
  }
  for (const [index, child] of olds.entries()) patch(child, freshes[index] as ChildNode);
}
