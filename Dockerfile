# The full image has a C compiler, which only the build needs.
FROM python:3.13-trixie AS build
COPY . /opt/wardrum/source
RUN python -m venv /opt/wardrum/compiler
RUN /opt/wardrum/compiler/bin/pip install --no-cache-dir -c /opt/wardrum/source/constraints.txt \
    "/opt/wardrum/source[fast]"
RUN cd /opt/wardrum/source && /opt/wardrum/compiler/bin/python compile_engine.py
RUN python -m venv /opt/wardrum/venv
RUN /opt/wardrum/venv/bin/pip install --no-cache-dir -c /opt/wardrum/source/constraints.txt \
    "/opt/wardrum/source[metrics,postgres]"
RUN /opt/wardrum/venv/bin/pip uninstall --yes pip

FROM python:3.13-slim-trixie AS base
RUN useradd --system --uid 999 --create-home --home-dir /var/lib/wardrum wardrum
COPY --from=build /opt/wardrum/venv /opt/wardrum/venv
ENV PATH=/opt/wardrum/venv/bin:$PATH
ENV WARDRUM_DATA=/var/lib/wardrum/data
ENV WARDRUM_METRICS_PORT=9464
WORKDIR /var/lib/wardrum
VOLUME /var/lib/wardrum
HEALTHCHECK --start-period=2m CMD python -c "import http.client as h; \
    link = h.HTTPConnection('127.0.0.1', $WARDRUM_METRICS_PORT); link.request('GET', '/health'); \
    raise SystemExit(link.getresponse().status != 200)"
USER wardrum
ENTRYPOINT ["wardrum"]
CMD ["run"]

# Backups need client tools that are no older than the server in compose.yaml.
FROM base AS bot-postgres
USER root
RUN apt-get update && apt-get install --yes --no-install-recommends postgresql-client-17 && rm -r /var/lib/apt/lists
USER wardrum

FROM base AS bot
