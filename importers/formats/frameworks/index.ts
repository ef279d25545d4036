import { googleAdk } from './adk/adk.ts';
import { atif } from './atif/atif.ts';
import { autogen } from './autogen/autogen.ts';
import { bedrockAgents } from './bedrock-agents/bedrock-agents.ts';
import type { Format } from '../../common/format.ts';
import { inspect } from './inspect/inspect.ts';
import { dify } from './workflows/dify.ts';
import { n8n } from './workflows/n8n.ts';

export const FRAMEWORKS: Format[] = [inspect, atif, googleAdk, autogen, bedrockAgents, dify, n8n];
