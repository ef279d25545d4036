import { message } from '../../shared/i18n/message.ts';
import { withoutDirectionControls } from '../../shared/i18n/unsafe-text.ts';
import { notify, notifyFailure } from './notifications.ts';
import { currentHost } from './session.ts';

/** Lets the user choose where, and says how it went. */
export async function saveFile(
  name: string,
  content: string | Uint8Array<ArrayBuffer>,
): Promise<void> {
  try {
    const saved = await currentHost().saveFile(
      withoutDirectionControls(name),
      typeof content === 'string' ? new TextEncoder().encode(content) : content,
    );
    if (saved !== null) notify(message('save.done', { name: saved }));
  } catch (error) {
    notifyFailure(error);
  }
}
