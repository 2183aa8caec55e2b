import type { Diagnosis, Rejection } from "#wasm/solver";
import type * as api from "./api.d.ts";

export class MasumeError extends Error implements api.MasumeError {
  override name = "MasumeError";
  readonly code: string;
  readonly diagnosis?: Diagnosis;

  constructor({ code, message, diagnosis }: Rejection) {
    super(message);
    this.code = code;
    this.diagnosis = diagnosis;
  }
}

export function refuse(message: string): never {
  throw new MasumeError({ code: "invalid-option", message });
}
