import { h, type FunctionalComponent, type VNode } from '@stencil/core';
import { joined, type Language, type Message } from '../../game/catalogue';
import type { Command } from '../command';
import type { Notice } from '../notices';
import { say } from '../../game/words';
import type { Parts } from '../parts';
import { playFromHere } from '../shared-commands';
import { SPEEDS } from '../timeline';
import type { GameTypes } from '../types';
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

interface TimelineProps<Game extends GameTypes> {
  parts: Parts<Game>;
  language: Language;
}

export const TimelineBar = <Game extends GameTypes>({
  parts,
  language,
}: TimelineProps<Game>): VNode => {
  const { timeline } = parts;
  const { line, index, length, note, isPaused } = timeline;
  const progress = index / length;
  const toggle = isPaused
    ? iconCommand('resume', () => timeline.play())
    : iconCommand('pause', () => timeline.pause());
  const commands = [
    { ...toggle, name: 'pause' },
    iconCommand('step', () => timeline.seek(index + 1)),
  ];
  const stop = { ...iconCommand('close', () => timeline.close()), label: say('stop') };
  return (
    <div key="playback" part="message" class="filled playback">
      <p>
        {(note?.text ?? line?.title)?.(language)}{' '}
        <small>{progress.toLocaleString(language, { style: 'percent' })}</small>
      </p>
      <Offers offers={[...(note?.offers ?? []), ...playFromHere(parts)]} language={language} />
      {commands.map((command) => (
        <Button command={command} language={language} isIconOnly />
      ))}
      <select
        aria-label={say('speed')(language)}
        onChange={({ target }) => timeline.setSpeed(Number((target as HTMLSelectElement).value))}
      >
        {SPEEDS.map((speed) => (
          <option value={speed} selected={speed === timeline.speed}>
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
