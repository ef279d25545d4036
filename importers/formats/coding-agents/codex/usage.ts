import { objectOr } from '../../../common/chat-message.ts';
import { tokensUsed } from '../../../common/messages/usage.ts';
import type { Line } from './lines.ts';

interface Response {
  last: Line;
  tokens: number | undefined;
}

/**
 * The last line of each response, with the response's tokens. Some versions write the count before
 * the response and some after it, and many write it twice.
 */
export function responseEnds(lines: Line[]): Map<Line, number | undefined> {
  const responses: Response[] = [];
  let isOpen = false;
  let early: number | undefined;
  let runningSum: number | undefined;

  for (const line of lines) {
    const latest = responses.at(-1);
    if (line.role === 'usage') {
      const info = objectOr(line.body.info);
      const tokens = tokensUsed(info.last_token_usage ?? line.body.usage);
      const sum = tokensUsed(info.total_token_usage);
      if (tokens === undefined || (sum !== undefined && sum === runningSum)) continue;
      runningSum = sum;
      if (latest && latest.tokens === undefined) latest.tokens = tokens;
      else early = (early ?? 0) + tokens;
    } else if (line.role !== 'response' && line.role !== 'tool-report') isOpen = false;
    else {
      if (latest && isOpen) latest.last = line;
      else {
        responses.push({ last: line, tokens: early });
        early = undefined;
      }
      isOpen = line.role === 'response';
    }
  }
  const latest = responses.at(-1);
  if (latest && early !== undefined) latest.tokens = (latest.tokens ?? 0) + early;
  return new Map(responses.map(({ last, tokens }) => [last, tokens]));
}
