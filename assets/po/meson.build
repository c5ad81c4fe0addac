# Singapore writes Simplified Chinese too, so its catalogue is a link.
languages = import('fs').read('LINGUAS').split() + ['zh_SG']
catalogues = import('i18n').gettext(meson.project_name(), languages: languages)[0]
