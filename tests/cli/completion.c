/* Tab in bash, zsh and fish, with the real scripts on a terminal. */
#include "games/registry.h"
#include "support/shell.h"
#include "support/term.h"

#define SCRIPTS "\"$NIMSUM_SOURCE\"/assets/completions"

TEST(only_what_the_command_takes_is_offered) {
    const char *games = joined(registry_commands().names, registry_commands().count, " ", " ");
    const char *commands = PARAGRAPH(games, "rivals", can_run("daily") ? "daily" : "",
                                     "learn practice explore resume review solve judge table",
                                     can_run("report") ? "hand-in report worksheet" : "");
    const char *const cases[][2] = {
        {"--seed 7 ''", commands},
        {"solve --json ''", games},
        {"--cases judge chalk", "chalkboard"},
        {"judge --cases nim ''", ":files"},
        {"judge nim in.txt ''", ""},
        {"solve nim --file=", ":files"},
        {"nim --opponent=m", "--opponent=medium --opponent=magpie --opponent=mole"},
        {"nim --rule d", "dawson divisors"},
        {"--opponent easy nim --m", "--misere --max-take"},
        {"--names nim ''", commands},
        {"nim --seed ''", ""},
        {"nim --seed=", ""},
        {"chalkboard --m", ""},
        {"solve chalkboard --m", ""},
        {"review --j", ""},
        {"table ''", games},
        {"table nim --u", "--upto"},
        {"kayles --t", ""},
        {"learn b", ":files backward binary"},
        {"worksheet s", ":files stuck stairs split sum"},
        {"report ann ''", ":files"},
        {"rivals b", "beaver badger bat bee"},
        {"nim --opponent h", "human hare"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Result result =
            shell(phrase("printf %%s \"$(nimsum --complete %s | cut -f 1 | xargs)\"", cases[i][0]));
        if (can_run(cases[i][0])) {
            assert_string_equal(result.out, cases[i][1]);
        }
    }
}

/* `offers` prints what a shell's script offers after the words in $LINE. */
static void offers_all_that_help_lists(const char *offers) {
    home_write(
        "check",
        phrase("offers() { LINE=$1 %s | cut -f 1 | cut -d : -f 1; }\n"
               "mkdir -p bin; ln -sf \"$NIMSUM\" bin; PATH=$HOME/bin:$PATH\n"
               "nimsum --help | sed -n '/^Usage/,/^$/s/^  nimsum \\([a-z][a-z-]*\\).*/\\1/p' "
               ">commands\n"
               "{ cat commands; nimsum --help | grep -oE -- '--[a-z-]+'; } | sort -u >listed\n"
               "{ offers ''; for c in $(cat commands); do offers \"$c --\"; done; } | sort -u "
               ">offered\n"
               "diff listed offered && grep -c -x -e table -e --upto offered\n",
               offers));
    assert_string_equal(shell("sh check 2>&1").out, "2\n");
}

TEST(each_shell_offers_every_command_and_option) {
    offers_all_that_help_lists(
        "bash -c '. " SCRIPTS "/nimsum.bash; COMP_WORDS=(nimsum ${LINE:-\"\"}); "
        "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _nimsum; printf \"%s\\n\" \"${COMPREPLY[@]}\"'");
    offers_all_that_help_lists(
        "zsh -fc '_describe() { print -l -- ${(P)2} }; words=(nimsum \"${(@s: :)LINE}\"); "
        "CURRENT=$#words; . " SCRIPTS "/_nimsum'");
    home_write(".local/share/fish/generated_completions/none", "");
    offers_all_that_help_lists("XDG_CONFIG_HOME=$HOME XDG_CACHE_HOME=$HOME fish -c 'source " SCRIPTS
                               "/nimsum.fish; complete -C \"nimsum $LINE\"'");
}

static void complete_in(const char *start) {
    static const char *const cases[][2] = {
        {"nim --opponent=pe\t", "nim --opponent=perfect"},
        {"nim --opponent me\t", "nim --opponent medium"},
        {"solve --json chalkb\t", "solve --json chalkboard"},
        {"judge --cases kayl\t", "judge --cases kayles"},
        {"--seed 7 practi\t", "--seed 7 practice"},
        {"learn gr\t", "learn groups"},
        {"solve nim --file=he\t", "solve nim --file=heaps.csv"},
        {"review he\t", "review heaps.csv"},
        {"learn he\t", "learn heaps.csv"},
        {"judge nim --ca\t", "judge nim --cases"},
    };
    home_write("heaps.csv", "3\n");
    Text script = {0};
    text_addf(&script, "mkdir bin; ln -s \"$NIMSUM\" bin; PATH=$HOME/bin:$PATH; %s", start);
    Term *term = term_start_script(80, 24, script.data);
    term_expect(term, "ready");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        term_press(term, phrase("\025nimsum %s", cases[i][0]), cases[i][1]);
    }
    assert_lacks(term_screen(term), "not found");
    term_close(term);
    text_finish(&script);
}

TEST(bash_completes) {
    complete_in("{ cat " SCRIPTS "/nimsum.bash; echo PS1=ready:; } >rc; exec bash --rcfile rc -i");
}

/* As the bash 3.2 of macOS is. */
TEST(bash_completes_without_compopt) {
    complete_in("{ cat " SCRIPTS "/nimsum.bash; echo 'enable -n compopt; PS1=ready:'; } >rc;"
                "exec bash --rcfile rc -i");
}

TEST(zsh_completes) {
    home_write(".zshrc", "fpath=($NIMSUM_SOURCE/assets/completions $fpath); bindkey -e\n"
                         "autoload compinit; compinit -u -D; PS1=ready:\n");
    complete_in("ZDOTDIR=$HOME exec zsh -d -i");
}

/* A folder of generated completions keeps fish from reading every man page. */
TEST(fish_completes) {
    home_write(".local/share/fish/generated_completions/none", "");
    home_write("rc", "source $NIMSUM_SOURCE/assets/completions/nimsum.fish\n"
                     "set -g fish_autosuggestion_enabled 0\n"
                     "function fish_prompt; echo ready:; end\n");
    complete_in("XDG_CONFIG_HOME=$HOME/config XDG_CACHE_HOME=$HOME/cache exec fish -C 'source rc'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(only_what_the_command_takes_is_offered),
        HOME_TEST(each_shell_offers_every_command_and_option),
        HOME_TEST(bash_completes),
        HOME_TEST(bash_completes_without_compopt),
        HOME_TEST(zsh_completes),
        HOME_TEST(fish_completes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
