import type { z } from 'zod';

export interface Command<Input extends z.ZodType, Result> {
  input: Input;
  /** Writes go to the one writer; queries are answered beside it. */
  access: 'query' | 'write';
  /** Carries the type only. */
  result?: Result;
}

/** Called twice, so that the result's type is stated and the input's inferred. */
export function query<Result>() {
  return <Input extends z.ZodType>(input: Input): Command<Input, Result> => ({
    input,
    access: 'query',
  });
}

export function write<Result>() {
  return <Input extends z.ZodType>(input: Input): Command<Input, Result> => ({
    input,
    access: 'write',
  });
}
