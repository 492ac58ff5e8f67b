import { Component } from '@stencil/core';
import { AppletElement, defineAttributes } from '../../../src/applet/applet-element';
import { ladder } from './definition';

@Component({ tag: 'toy-ladder', shadow: true })
export class ToyLadder extends AppletElement {
  protected definition() {
    return ladder;
  }
}

defineAttributes(ToyLadder, ladder.attributes);
