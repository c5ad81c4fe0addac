# shellcheck shell=bash
_nimsum() {
    local word words=() files=
    # Bash 4 and later make three words of --option=value.
    for word in "${COMP_WORDS[@]:1:COMP_CWORD}"; do
        [[ $word == = ]] || words+=("$word")
    done
    [[ ${COMP_WORDS[COMP_CWORD]} == = ]] && words+=('')

    COMPREPLY=()
    while IFS=$'\t' read -r word _; do
        if [[ $word == :files ]]; then files=yes; else COMPREPLY+=("${word#--*=}"); fi
    done < <("${COMP_WORDS[0]/#\~/$HOME}" --complete "${words[@]}" 2>/dev/null)

    # With no other offer, bash offers files by itself. Bash 3.2 has no compopt to stop that.
    if [[ -z $files ]]; then
        compopt +o default 2>/dev/null
    elif ((${#COMPREPLY[@]} > 0)); then
        while IFS= read -r word; do COMPREPLY+=("$word"); done < <(compgen -f -- "${COMP_WORDS[COMP_CWORD]}")
    fi
    return 0
}
complete -o default -F _nimsum nimsum
