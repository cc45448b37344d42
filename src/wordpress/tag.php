<?php

namespace SolitaireGame;

defined('ABSPATH') || exit;

/** As tall as the game will be, so that nothing moves when it comes. The game then hides it. */
const SPACER = '<div style="container-type:inline-size"><div style="height:%NATURAL_HEIGHT%"></div></div>';

const MAX_CSS_LENGTH = 500;
/** Functions that only make a colour or a gradient. Any other, such as `url()`, is refused. */
const HARMLESS_CSS = '/\b(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color(-mix)?|(linear|radial|conic)-gradient|var)\([^()]*\)/i';

/** The block's attributes, which the build makes from the element's own and its custom properties. */
function known_options(): array {
  static $options;
  return $options ??= wp_json_file_decode(__DIR__ . '/block.json', ['associative' => true])['attributes'];
}

function is_off($value): bool {
  return $value === false || in_array(strtolower(trim($value)), ['false', 'no', 'off', '0'], true);
}

/** Counts the games in the post that is being shown. With `$restart`, a post is about to be. */
function next_game_number(bool $restart = false): int {
  static $counts = [];
  $post = get_the_ID();
  return $counts[$post] = $restart ? 0 : ($counts[$post] ?? 0) + 1;
}

/** A post is shown at several addresses, such as the home page and its own, but is one place. */
function with_post_defaults(array $options): array {
  if (!doing_filter('the_content') || !get_the_ID()) return $options;
  $key = sprintf('post-%d-%d-%d', get_current_blog_id(), get_the_ID(), next_game_number());
  if (($options['storage-key'] ?? '') === '') $options['storage-key'] = $key;
  $links = $options['deal-links'] ?? '';
  if ($links !== '' && !is_off($links) && !strpbrk((string) $links, '/.?:')) {
    $options['deal-links'] = get_permalink();
  }
  return $options;
}

/** A colour, length or font that can do nothing else in a `style` attribute, or else null. */
function css_value(string $written): ?string {
  $value = trim(html_entity_decode($written, ENT_QUOTES));
  if (strlen($value) > MAX_CSS_LENGTH || preg_match('/[;{}<>\\\\]|\/\*/', $value)) return null;
  $rest = preg_replace('/"[^"()]*"|\'[^\'()]*\'/', '', $value);
  do $rest = preg_replace(HARMLESS_CSS, ' ', $rest, -1, $count);
  while ($count);
  if (!preg_match('/^[\p{L}\d\s#%.,\/_-]*$/u', $rest)) return null;
  return preg_match('/^([\da-f]{3}){1,2}$/i', $value) ? "#$value" : $value;
}

/** Whoever can mend the post sees this in it. Visitors get a comment in the page's source. */
function render_faults(array $faults): string {
  if (!$faults) return '';
  $text = esc_html('Solitaire: ' . implode(' ', array_slice($faults, 0, 10)));
  return current_user_can('edit_posts')
    ? "<p class=\"solitaire-game-faults\"><strong>$text</strong> Visitors do not see this note.</p>"
    : '<!-- ' . str_replace('--', '- -', $text) . ' -->';
}

/** The element's tag, with a word about any option that it cannot take. */
function render_tag(array $options): string {
  $markup = $style = '';
  $faults = [];
  foreach (with_post_defaults($options) as $name => $value) {
    $known = known_options()[$name] ?? null;
    if (!$known) {
      $faults[] = sprintf('There is no option “%s”.', mb_substr($name, 0, 50));
    } elseif (!is_scalar($value) || ($value === '' && $known['type'] !== 'boolean')) {
      continue;
    } elseif (isset($known['property'])) {
      $css = is_string($value) ? css_value($value) : null;
      if ($css === null) $faults[] = "The option “{$name}” takes a colour, a length or a font.";
      else $style .= "{$known['property']}:$css;";
    } elseif ($known['type'] !== 'boolean' || !is_off($value)) {
      $text = is_bool($value) ? ($value ? '' : 'false') : esc_attr($value);
      $markup .= " $name=\"$text\"";
    }
  }
  if ($style) $markup .= sprintf(' style="%s"', htmlspecialchars($style, ENT_QUOTES));
  return render_faults($faults) . "<solitaire-game$markup>" . SPACER . '</solitaire-game>';
}
