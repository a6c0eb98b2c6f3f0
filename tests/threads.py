from concurrent.futures import ThreadPoolExecutor


def in_a_thread(function, *arguments, **options):
    """The browser of other tests keeps an event loop running in the main thread."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(function, *arguments, **options).result()
