import { h, type FunctionalComponent } from '@stencil/core';
import type { Language } from '../../game/catalogue';
import type { Command } from '../command';
import type { Panels } from '../panels';
import { say } from '../../game/words';
import { Button } from './button';
import { ICONS } from './icons';

interface Props {
  commands: readonly Command[];
  menu: readonly Command[];
  panels: Panels;
  language: Language;
}

export const Toolbar: FunctionalComponent<Props> = ({ commands, menu, panels, language }) => {
  const { isMenuOpen } = panels;
  const toggle: Command = {
    name: 'menu',
    label: say('menu'),
    icon: ICONS.menu,
    run: () => panels.showMenu(!isMenuOpen),
  };
  const closingMenu = (command: Command): Command => ({
    ...command,
    icon: undefined,
    run() {
      panels.showMenu(false);
      return command.run();
    },
  });
  const closeOnLeaving = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    const isInside = (currentTarget as Node).contains(relatedTarget as Node | null);
    if (panels.isMenuOpen && !isInside) panels.showMenu(false);
  };
  const onKeyDown = (event: KeyboardEvent): void =>
    event.key === 'Tab' ? panels.showMenu(false) : moveThroughMenu(event);

  return (
    <div key="toolbar" part="toolbar" role="group" aria-label={say('controls')(language)}>
      {commands.map((command) => (
        <Button command={command} language={language} />
      ))}
      <div key="menu" class="menu-anchor" tabindex={-1} onFocusout={closeOnLeaving}>
        <Button
          command={toggle}
          language={language}
          extra={{ 'aria-haspopup': 'menu', 'aria-expanded': String(isMenuOpen) }}
        />
        <div
          class="menu"
          role="menu"
          aria-label={say('menu')(language)}
          hidden={!isMenuOpen}
          onKeyDown={onKeyDown}
        >
          {groupsOf(menu).map((group) => (
            <div role="group">
              {group.map((command) => (
                <Button
                  command={closingMenu(command)}
                  language={language}
                  extra={{ tabindex: -1, ...itemRole(command) }}
                />
              ))}
            </div>
          ))}
        </div>
      </div>
    </div>
  );
};

function groupsOf(menu: readonly Command[]): Command[][] {
  const groups: Command[][] = [];
  for (const command of menu) {
    if (command.startsGroup || groups.length === 0) groups.push([]);
    groups.at(-1)?.push(command);
  }
  return groups;
}

function itemRole({ isPressed }: Command): Record<string, unknown> {
  return isPressed === undefined
    ? { role: 'menuitem' }
    : { role: 'menuitemcheckbox', 'aria-pressed': undefined, 'aria-checked': String(isPressed) };
}

function moveThroughMenu(event: KeyboardEvent): void {
  const items = [...(event.currentTarget as Element).querySelectorAll('button')];
  const current = items.indexOf(event.target as HTMLButtonElement);
  const targets: Partial<Record<string, number>> = {
    ArrowDown: (current + 1) % items.length,
    ArrowUp: current - 1,
    Home: 0,
    End: -1,
  };
  const target = targets[event.key];
  if (target === undefined) return;
  event.preventDefault();
  items.at(target)?.focus();
}
