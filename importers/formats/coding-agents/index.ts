import { codex } from './codex/codex.ts';
import { codingAgent } from './claude-code/claude-code.ts';
import type { Format } from '../../common/format.ts';
import { geminiCli } from './gemini-cli/gemini-cli.ts';
import { geminiStream } from './gemini-cli/gemini-stream.ts';
import { openhands } from './openhands/openhands.ts';
import { miniSweAgent } from './swe-agent/mini-swe-agent.ts';
import { sweAgent } from './swe-agent/swe-agent.ts';

export const CODING_AGENTS: Format[] = [
  codingAgent,
  codex,
  geminiCli,
  geminiStream,
  openhands,
  sweAgent,
  miniSweAgent,
];
