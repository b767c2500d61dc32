"""The application as a web server runs it."""

from django.core.handlers.wsgi import WSGIHandler
from django.http import HttpRequest, HttpResponseBase

from evaluation.runs.deferring import baselines_left_to_workers
from tropebench.site.demo.background import between_steps


class Handler(WSGIHandler):
    def get_response(self, request: HttpRequest) -> HttpResponseBase:
        with between_steps(request.path_info), baselines_left_to_workers():
            return super().get_response(request)
