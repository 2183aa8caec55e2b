// Checks of the options that JavaScript reads. Rust checks the rest.

import { randomSeed } from "../engine/solve.ts";
import { refuse } from "./error.ts";

/** `rest` is what is left of the options once the known ones are taken out. */
export function checkNoneLeft(rest: object): void {
  for (const name of Object.keys(rest)) refuse(`${name} is not an option`);
}

export function checkAmong<Value>(name: string, value: Value, allowed: Value[]): void {
  if (!allowed.includes(value)) refuse(`${name} must be one of ${allowed.join(", ")}`);
}

export function checkWhole(name: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  refuse(`${name} must be a whole number from ${least} to ${most}`);
}

/** The seed of a set of puzzles or levels: the one given, or a new one. */
export function seedOf(seed = randomSeed()): number {
  checkWhole("seed", seed, 0, 2 ** 32 - 1);
  return seed;
}

/** Wasm would take anything else for an address. */
export function checkString(name: string, value: unknown): void {
  if (typeof value !== "string") refuse(`${name} must be a string`);
}
