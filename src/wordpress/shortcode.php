<?php

namespace SolitaireGame;

defined('ABSPATH') || exit;

/** Quotes as they are typed, and as editors curl, encode or escape them. */
const DOUBLE_QUOTE = '(?:\\\\?"|[“”„″]|&(?:amp;)?(?:quot|[lrb]dquo|Prime|#0*34|#822[0-2]|#8243|#x22|#x201[c-eC-E]);)';
const SINGLE_QUOTE = '(?:\\\\?\'|[‘’‚′]|&(?:amp;)?(?:apos|[lrs][sb]quo|prime|#0*39|#821[6-8]|#8242|#x27|#x201[89aA]);)';

/** The options in `variant=“Forty Thieves” daily four_color`. One with no value is `true`. */
function read_shortcode(string $text): array {
  $values = [
    '"([^"]*)"',
    "'([^']*)'",
    DOUBLE_QUOTE . '(.*?)' . DOUBLE_QUOTE,
    SINGLE_QUOTE . '(.*?)' . SINGLE_QUOTE,
    '(?:[«»]|&[lr]aquo;)\s*(.*?)\s*(?:[«»]|&[lr]aquo;)',
    '(\S*)',
  ];
  $option = '/([^\s=]+)(?:\s*=\s*(?|' . implode('|', $values) . ')(?=\s|$))?/us';
  // A position needs its lines, which WordPress has turned into tags.
  $lined = preg_replace('/<br ?\/?>\r?\n?|<\/?p>/', "\n", $text);
  $spaced = preg_replace('/(?:[\x{a0}\x{200b}\x{202f}]|&nbsp;)+/u', ' ', $lined ?? '');
  // A comment on a move may hold any quote or backslash, so it is set aside while values are read.
  $comments = [];
  $set_aside = function (array $found) use (&$comments): string {
    $mark = '{' . count($comments) . '}';
    $comments[$mark] = $found[0];
    return $mark;
  };
  $bare = preg_replace_callback('/\{[^{}]*\}/', $set_aside, $spaced ?? '');
  preg_match_all($option, $bare ?? '', $matches, PREG_SET_ORDER | PREG_UNMATCHED_AS_NULL);

  $options = [];
  foreach ($matches as [, $name, $value]) {
    $name = preg_replace('/^(--solitaire-)|^' . DOUBLE_QUOTE . '|' . DOUBLE_QUOTE . '$/u', '', $name);
    // WordPress reads a backslash as an escape in every other shortcode.
    $given = $value === null ? true : strtr(stripcslashes($value), $comments);
    $options[strtr(strtolower(strtr($name, $comments)), '_', '-')] = $given;
  }
  return $options;
}
