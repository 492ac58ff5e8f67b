// Not shipped. It compiles only while the shipped types say what Stencil's classes do.
import type { EventEmitter } from '@stencil/core';
import type { EventDetails } from '../../src/applet/events';
import type { FifteenPuzzle } from '../../src/components/fifteen-puzzle/fifteen-puzzle';
import type { FifteenView } from '../../src/components/fifteen-puzzle/view';
import type { findWin } from '../../src/components/spider-marne/adviser';
import type { SpiderMarne } from '../../src/components/spider-marne/spider-marne';
import type { SpiderView } from '../../src/components/spider-marne/view';
import type { GameState } from '../../src/game/state';
import type { FifteenProperties, FifteenPuzzleElement } from './fifteen-puzzle';
import type { GameElement } from './game-element';
import type { SpiderMarneElement, SpiderProperties } from './spider-marne';

type Assert<Claim extends true> = Claim;

/** Stricter than assignment both ways, which overlooks optional members and parameters. */
type Same<A, B> =
  (<T>() => T extends A ? 1 : 2) extends <T>() => T extends B ? 1 : 2 ? true : false;

type Only<Class, Kind> = {
  [Name in keyof Class as NonNullable<Class[Name]> extends Kind ? Name : never]: Class[Name];
};
type PropertiesOf<Class> = Only<Class, string | number | boolean>;
type MethodsOf<Class> = Only<Omit<Class, keyof HTMLElement>, (...args: never) => Promise<unknown>>;

type DetailsOf<Class> = {
  [Name in keyof Class]-?: Class[Name] extends EventEmitter<infer Detail> ? Detail : never;
}[keyof Class];
type Details = EventDetails<GameState>[keyof EventDetails<GameState>];

/** The classes hand `newGame` to their views, whose signatures are the precise ones. */
type SharedMethodsOf<Class> = Omit<MethodsOf<Class>, 'newGame'>;

type Conforms<
  Class,
  View extends { newGame(): unknown },
  Shipped extends GameElement,
  Properties,
> = {
  properties: Same<PropertiesOf<Class>, PropertiesOf<Properties>>;
  methods: Same<SharedMethodsOf<Class>, SharedMethodsOf<GameElement>>;
  methodNames: Same<keyof MethodsOf<Class>, keyof MethodsOf<Shipped>>;
  newGame: Same<Parameters<View['newGame']>, Parameters<Shipped['newGame']>>;
  events: Same<DetailsOf<Class>, Details>;
};

type Fifteen = Conforms<FifteenPuzzle, FifteenView, FifteenPuzzleElement, FifteenProperties>;
type Spider = Conforms<SpiderMarne, SpiderView, SpiderMarneElement, SpiderProperties>;

export type Checks = [
  Assert<(Fifteen | Spider)['properties']>,
  Assert<(Fifteen | Spider)['methods']>,
  Assert<(Fifteen | Spider)['methodNames']>,
  Assert<(Fifteen | Spider)['newGame']>,
  Assert<(Fifteen | Spider)['events']>,
  Assert<Same<ReturnType<typeof findWin>, ReturnType<SpiderMarneElement['solve']>>>,
];
