import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tripla.errors import InputError
from tripla.readers import read_paths
from tripla.readers.dates import iso_date

FORMS = [
    *("%Y-%m-%d", "%Y/%m/%d 23:59", "%Y-%m-%dT23:30:00-03:00", "%Y%m%d", "%d %B %Y"),
    *("%A, %b. %d, %Y 9:05 PM", "%d-%b-%y", "%a %b %d 10:00:00 +0000 %Y"),
]


@given(st.dates(datetime.date(1970, 1, 1), datetime.date(2060, 1, 1)), st.sampled_from(FORMS))
def test_any_day_comes_back(day, form):
    assert iso_date(day.strftime(form)) == iso_date(day) == day.isoformat()
    assert iso_date(day.strftime("%d/%m/%Y"), "dmy") == day.isoformat()


@pytest.mark.parametrize(
    ("written", "date"),
    [
        ("1º de março de 2021, 10h30", "2021-03-01"),
        ("Sept 2020", "2020-09"),
        ("05/2020", "2020-05"),
        ("45414", "2024-05-02"),
        (1999.0, "1999"),
        (1714608000, "2024-05-02"),
        ("25.12.2024", "2024-12-25"),
        ("01/02/2024", "2024"),
        *((text, None) for text in ("31/02/2024", "May 5", "soon", "12", "", None)),
    ],
)
def test_dates_as_people_write_them(written, date):
    assert iso_date(written) == date


@pytest.fixture
def dates(tmp_path):
    def read(*days, **options):
        rows = "".join(f"Mills,{day},Acme sold the mill.\n" for day in days)
        (tmp_path / "a.csv").write_text("Title,Date,text\n" + rows)
        sources = list(read_paths([tmp_path], **options))
        assert {source.title for source in sources} == {"Mills"}
        return [source.date for source in sources]

    return read


def test_the_order_of_day_and_month_is_never_guessed(dates):
    assert dates("01/02/2024", "25/02/2024", "") == ["2024-02-01", "2024-02-25", None]
    assert dates("01/02/2024", date_order="mdy") == ["2024-01-02"]
    with pytest.warns(UserWarning, match="--date-order"):
        assert dates("01/02/2024") == ["2024"]
    with pytest.raises(InputError, match="line 2: '01/02/2024'"):
        dates("01/02/2024", date_column="date")
