import { codex } from './codex/codex.ts';
import { claudeCode } from './claude-code/claude-code.ts';
import type { Format } from '../../common/format.ts';
import { geminiCli } from './gemini-cli/gemini-cli.ts';
import { geminiStream } from './gemini-cli/gemini-stream.ts';
import { openhands } from './openhands/openhands.ts';
import { miniSweAgent } from './swe-agent/mini-swe-agent.ts';
import { sweAgent } from './swe-agent/swe-agent.ts';

export const CODING_AGENTS: Format[] = [
  claudeCode,
  codex,
  geminiCli,
  geminiStream,
  openhands,
  sweAgent,
  miniSweAgent,
];
