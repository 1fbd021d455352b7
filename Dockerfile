# docs/deploy.md says how to build and run this.

FROM python:3.13-slim AS build
RUN apt-get update && apt-get install --yes --no-install-recommends gcc libc6-dev
COPY . /source
RUN python -m venv /opt/pearwood && /opt/pearwood/bin/pip install --no-cache-dir "/source[pictures]"
# A failed compilation would otherwise leave a far slower core, and no error.
RUN /opt/pearwood/bin/pearwood --version | grep "(compiled)"

FROM python:3.13-slim
RUN useradd --uid 7327 --user-group --home-dir /var/lib/pearwood pearwood \
    && install --directory --owner pearwood --group pearwood --mode 700 /var/lib/pearwood
COPY --from=build /opt/pearwood /opt/pearwood
# With this XDG_DATA_HOME, every command finds the volume without --data.
ENV PATH=/opt/pearwood/bin:$PATH XDG_DATA_HOME=/var/lib
USER 7327:7327
WORKDIR /var/lib/pearwood
VOLUME /var/lib/pearwood
EXPOSE 7327
HEALTHCHECK --interval=30s --timeout=10s --start-period=30s \
    CMD ["python", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 7327); c.request('GET', '/health'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["pearwood"]
CMD ["serve", "--host", "0.0.0.0", "--port", "7327"]
