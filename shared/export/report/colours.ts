import { COLOURS, type Palette } from '../../drawing/palette.ts';

/** The window's design tokens, light then dark. A test holds them to renderer/ui/tokens.css. */
export const TOKENS = {
  surface: ['#ffffff', '#171a21'],
  'surface-sunken': ['#f6f7fa', '#101218'],
  'surface-raised': ['#ffffff', '#20242e'],
  'surface-hover': ['#f0f2f6', '#262b36'],
  border: ['#e1e4eb', '#2b303c'],
  'border-strong': ['#c5cbd7', '#454d5e'],
  line: ['#828ca1', '#6f7a90'],
  text: ['#1b2130', '#e7eaf0'],
  'text-muted': ['#586379', '#a0a9bb'],
  accent: ['#2856d6', '#8cabff'],
  'accent-soft': ['#ebf0fd', '#1e2843'],
  'on-accent': ['#ffffff', '#0e1526'],
  laundering: ['#b0156a', '#ff86c2'],
  'laundering-solid': ['#b0156a', '#cf2681'],
  'laundering-soft': ['#fdf0f7', '#33182a'],
  'laundering-border': ['#e79cc3', '#8c3b68'],
  low: ['#ab4a05', '#ffab66'],
  'low-soft': ['#fff1e4', '#342313'],
  medium: ['#75600a', '#dcc566'],
  'medium-soft': ['#fcf8e3', '#2a2715'],
  high: ['#0c6f67', '#5bd2c4'],
  'high-soft': ['#e5f4f2', '#132b2b'],
  danger: ['#b42318', '#ff9288'],
  'danger-soft': ['#fef1f0', '#371b1a'],
  'agent-1': ['#0a6a94', '#6cc5ee'],
  'agent-2': ['#6d3fc4', '#c3a6ff'],
  'agent-3': ['#3d6d10', '#a3d870'],
  'agent-4': ['#85552a', '#dcb088'],
  'agent-5': ['#9c3d5c', '#f0a3bd'],
  'on-laundering': ['#ffffff', '#ffffff'],
} as const;

export const FONTS =
  "Inter, -apple-system, BlinkMacSystemFont, 'Segoe UI', Roboto, Arial, 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif";

/** For a drawing inside a report, which follows the reader's theme. */
export const PAGE_PALETTE = Object.fromEntries(
  COLOURS.map((name) => [name, `var(--${name})`]),
) as Palette;

/** For a drawing that stands alone. */
export const LIGHT_PALETTE = Object.fromEntries(
  COLOURS.map((name) => [name, TOKENS[name][0]]),
) as Palette;
