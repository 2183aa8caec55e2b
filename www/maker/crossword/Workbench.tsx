export function Workbench() {
  return <div class="workbench" />;
}
