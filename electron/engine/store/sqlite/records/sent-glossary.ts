import type { StoredRecord } from '../../../../../importers/read/importer.ts';
import { parseStored } from '../../../../../importers/read/json/parse.ts';
import { isJsonObject } from '../../../../../shared/base/json.ts';
import { joinGlossaries } from '../../../../../shared/task/explain/glossary.ts';
import type { Settings } from '../../../../../shared/model/settings/settings.ts';
import {
  headerSchema,
  isHeader,
  TASK_FILE_FORMAT,
} from '../../../../../shared/export/task-file/header.ts';

/** The words that came with a task stay in its records, so they apply to it alone and go with it. */
export function withSentGlossary(settings: Settings, records: readonly StoredRecord[]): Settings {
  return records
    .filter(({ format, text }) => format === TASK_FILE_FORMAT && text.includes('"inquest_task"'))
    .map(({ text }) => parseStored(text))
    .filter((value) => isJsonObject(value) && isHeader(value))
    .map((header) => headerSchema.parse(header).judged.settings.glossary)
    .reduceRight(
      (joined, sent) => ({ ...joined, glossary: joinGlossaries(joined.glossary, sent) }),
      settings,
    );
}
