import { h, type FunctionalComponent } from '@stencil/core';
import { joined, type Language, type Message } from '../../game/catalogue';
import type { Command } from '../command';
import type { Notice } from '../notices';
import { say } from '../../game/words';
import { SPEEDS, type PlaybackControls } from '../playback';
import type { SearchProgress } from '../searches';
import { Button, Offers } from './button';
import { ICONS } from './icons';

interface NoticeProps {
  notice: Notice | null;
  language: Language;
  dismiss?: () => void;
}

export const NoticeBar: FunctionalComponent<NoticeProps> = ({ notice, language, dismiss }) => (
  <div key="notice" part="message" class={classOf(notice)}>
    {notice && <p key="text">{notice.text(language)}</p>}
    {notice?.offers && <Offers offers={notice.offers} language={language} />}
    {dismiss && <Button command={iconCommand('close', dismiss)} language={language} isIconOnly />}
  </div>
);

function classOf(notice: Notice | null): string {
  return !notice || notice.tone === 'plain' ? 'plain' : `filled ${notice.tone ?? ''}`;
}

export function progressNotice({ title, positions, cancel }: SearchProgress): Notice {
  const count: Message = (language) => positions.toLocaleString(language);
  return {
    text: joined([title, say('positionsSearched', { count })]),
    offers: [{ name: 'cancel', label: say('stop'), run: cancel }],
  };
}

interface PlaybackProps {
  playback: PlaybackControls;
  language: Language;
}

export const PlaybackBar: FunctionalComponent<PlaybackProps> = ({ playback, language }) => {
  const { reel, isPaused } = playback;
  const progress = reel ? reel.done / reel.length : 0;
  const toggle = isPaused
    ? iconCommand('resume', () => playback.resume())
    : iconCommand('pause', () => playback.pause());
  const commands = [{ ...toggle, name: 'pause' }, iconCommand('step', () => playback.step())];
  const stop = { ...iconCommand('close', () => playback.stop()), label: say('stop') };
  return (
    <div key="playback" part="message" class="filled playback">
      <p>
        {reel?.title(language)}{' '}
        <small>{progress.toLocaleString(language, { style: 'percent' })}</small>
      </p>
      {commands.map((command) => (
        <Button command={command} language={language} isIconOnly />
      ))}
      <select
        aria-label={say('speed')(language)}
        onChange={({ target }) => (playback.speed = Number((target as HTMLSelectElement).value))}
      >
        {SPEEDS.map((speed) => (
          <option value={speed} selected={speed === playback.speed}>
            ×{speed.toLocaleString(language)}
          </option>
        ))}
      </select>
      <Button command={stop} language={language} isIconOnly />
    </div>
  );
};

function iconCommand(name: 'close' | 'pause' | 'resume' | 'step', run: () => void): Command {
  return { name, label: say(name), icon: ICONS[name], run };
}
