import { useEffect, useState } from "preact/hooks";

type Result<Value> = { value: Value; error?: undefined } | { value?: undefined; error: unknown };

/**
 * The outcome of the latest `work`, which starts `delay` ms after `inputs` stop changing. Work that
 * is overtaken, or whose component has gone, is aborted. While `pending`, the last outcome stands.
 * `retry` starts it again on the same inputs.
 */
export function useResult<Value>(
  work: (signal: AbortSignal) => Promise<Value>,
  given: unknown[],
  delay = 0,
) {
  const [tries, setTries] = useState(0);
  const inputs = [...given, tries];
  const [result, setResult] = useState<Result<Value> & { inputs: unknown[] }>();
  useEffect(() => {
    const stale = new AbortController();
    const settle = (outcome: Result<Value>) =>
      stale.signal.aborted || setResult({ ...outcome, inputs });
    const start = () =>
      work(stale.signal).then(
        (value) => settle({ value }),
        (error) => settle({ error }),
      );
    const timer = setTimeout(start, delay);
    return () => {
      stale.abort();
      clearTimeout(timer);
    };
  }, inputs);
  const pending = !result?.inputs.every((input, index) => input === inputs[index]);
  return { value: result?.value, error: result?.error, pending, retry: () => setTries(tries + 1) };
}
