from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from django.http import StreamingHttpResponse

from tropebench.files.writer import CONTENT_TYPES, write_table


def table_download(
    name: str, columns: Sequence[str], rows: Iterable[Mapping[str, Any]], file_format: str = "csv"
) -> StreamingHttpResponse:
    filled = ({column: "" if row[column] is None else row[column] for column in columns} for row in rows)
    headers = {"Content-Disposition": f'attachment; filename="{name}.{file_format}"'}
    return StreamingHttpResponse(
        write_table(columns, filled, file_format), CONTENT_TYPES[file_format], headers=headers
    )
