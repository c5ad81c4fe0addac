function __nimsum_complete
    set -l words (commandline -opc)
    set -l word (commandline -ct)
    set -l program $words[1]
    set -e words[1]
    set -l offers ($program --complete $words "$word" 2>/dev/null)
    if contains -- :files $offers
        set -l option (string match -r -- '^--[^=]*=' "$word")
        for path in (__fish_complete_path (string replace -r -- '^--[^=]*=' '' "$word"))
            echo "$option$path"
        end
    end
    string match -v -- :files $offers
end
complete -c nimsum -f -a '(__nimsum_complete)'
