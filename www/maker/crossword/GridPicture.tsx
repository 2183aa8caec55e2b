/** A grid as `gridSvg` drew it. Without a `label` it is only an ornament. */
export function GridPicture({ svg, label }: { svg: string; label?: string }) {
  return (
    <span
      class="grid-picture"
      role="img"
      aria-label={label}
      aria-hidden={!label}
      dangerouslySetInnerHTML={{ __html: svg }}
    />
  );
}
