/** Nothing if `action` throws, as storage does in a sandboxed frame and where it is blocked. */
export function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
