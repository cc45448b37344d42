<?php
/**
 * Plugin Name: Solitaire game
 * Description: A game of patience for any post or page. Add the Solitaire block, or write [solitaire].
 * Version: %VERSION%
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 * Update URI: false
 */

namespace SolitaireGame;

defined('ABSPATH') || exit;

const VERSION = '%VERSION%';
const HANDLE = 'solitaire-game';

/** The block's attributes, which the build makes from the element's own. */
function known_attributes(): array {
  return wp_json_file_decode(__DIR__ . '/block.json', ['associative' => true])['attributes'];
}

/** Loads the game, and its words in a language such as `de-AT` if the plugin has them. */
function enqueue_game(string $language): void {
  wp_enqueue_script(HANDLE, plugins_url('solitaire-game.classic.js', __FILE__), [], VERSION, true);
  $tag = sanitize_key(preg_split('/[-_]/', $language)[0]);
  $file = "locales/$tag.classic.js";
  if (is_file(__DIR__ . "/$file")) {
    wp_enqueue_script(HANDLE . "-$tag", plugins_url($file, __FILE__), [], VERSION, true);
  }
}

function is_off($value): bool {
  return $value === false || in_array(strtolower($value), ['false', 'no', 'off', '0'], true);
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

/** The element's tag, with those of the given options that it knows. */
function render_tag(array $options): string {
  $options = with_post_defaults($options);
  $markup = '';
  foreach (known_attributes() as $name => ['type' => $type]) {
    $value = $options[$name] ?? null;
    if (!is_scalar($value) || ($type === 'boolean' ? is_off($value) : $value === '')) continue;
    $markup .= sprintf(' %s="%s"', $name, $value === true ? '' : esc_attr($value));
  }
  enqueue_game(($options['lang'] ?? '') ?: get_bloginfo('language'));
  return "<solitaire-game$markup></solitaire-game>";
}

/** Takes `[solitaire variant="klondike" daily four_color]`, with curly quotes too. */
function render_shortcode($given): string {
  $options = [];
  foreach ($given ?: [] as $name => $value) {
    // WordPress numbers the words that have no value.
    if (is_int($name)) [$name, $value] = [$value, true];
    else $value = preg_replace('/^[“”„″‘’]|[“”″‘’]$/u', '', $value);
    $options[strtr(strtolower($name), '_', '-')] = $value;
  }
  return '<div>' . render_tag($options) . '</div>';
}

function render_block(array $options): string {
  return sprintf('<div %s>%s</div>', get_block_wrapper_attributes(), render_tag($options));
}

add_action('init', function () {
  $needs = ['wp-blocks', 'wp-block-editor', 'wp-components', 'wp-element'];
  wp_register_script(HANDLE . '-editor', plugins_url('editor.js', __FILE__), $needs, VERSION);
  register_block_type(__DIR__, ['render_callback' => __NAMESPACE__ . '\render_block']);
  add_shortcode('solitaire', __NAMESPACE__ . '\render_shortcode');
});

add_filter('the_content', function ($content) {
  next_game_number(true);
  return $content;
}, 0);

// For the block's preview. This hook also reaches an editor that shows its post in a frame.
add_action('enqueue_block_assets', function () {
  if (is_admin()) enqueue_game(get_bloginfo('language'));
});
