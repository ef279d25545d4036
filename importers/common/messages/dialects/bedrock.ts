import { isJsonObject, type Json, type JsonObject } from '../../../../shared/base/json.ts';
import { objectOr, objectsIn } from '../../chat-message.ts';
import { blockText } from './documents.ts';

function resultContent(content: Json | undefined): Json | undefined {
  if (!Array.isArray(content)) return content;
  const blocks = objectsIn(content);
  if (blocks.length > 0 && blocks.every(({ text }) => typeof text === 'string'))
    return blockText(blocks);
  const values = blocks.map((block) => block.json ?? block.text ?? block);
  return values.length === 1 ? values[0] : values;
}

function citedText({ content, citations }: JsonObject): JsonObject {
  const cited = objectsIn(citations).map(({ title, sourceContent, location }) => ({
    url: objectOr(objectOr(location).web).url,
    cited_text: blockText(sourceContent),
    title,
  }));
  return { type: 'text', text: blockText(content) ?? '', citations: cited };
}

const BLOCKS = new Map<string, (block: JsonObject) => JsonObject[]>([
  ['toolUse', ({ toolUseId: id, name, input }) => [{ type: 'tool_use', id, name, input }]],
  [
    'toolResult',
    ({ toolUseId: id, status, content }) => [
      { type: 'tool_result', id, status, content: resultContent(content) },
    ],
  ],
  [
    'reasoningContent',
    ({ reasoningText }) => [{ type: 'thinking', thinking: objectOr(reasoningText).text }],
  ],
  ['citationsContent', (block) => [citedText(block)]],
  ['guardContent', ({ text }) => [text ? objectOr(text) : { type: 'image' }]],
  ['document', ({ source }) => [{ type: 'document', source }]],
  ['searchResult', (block) => [{ ...block, type: 'search_result' }]],
  ['image', () => [{ type: 'image' }]],
  ['video', () => [{ type: 'video' }]],
  ['audio', () => [{ type: 'audio' }]],
  ['cachePoint', () => []],
]);

/** A block of Bedrock's Converse API, which Strands uses too, has one key in place of a `type`. */
export function plainBlocks(part: JsonObject): JsonObject[] {
  if ('type' in part || typeof part.text === 'string') return [part];
  for (const [key, rewrite] of BLOCKS) {
    const block = part[key];
    if (isJsonObject(block)) return rewrite(block);
  }
  return [part];
}
