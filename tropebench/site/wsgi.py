import os

import django
from django.utils.module_loading import import_string

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tropebench.settings")
django.setup(set_prefix=False)

application = import_string("tropebench.site.handler.Handler")()  # it imports models, so not before now
