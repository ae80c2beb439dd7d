# See docs/server.md.
FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/hostless \
    && /opt/hostless/bin/pip install --no-cache-dir --constraint /source/tools/pins.txt /source

FROM python:3.11-slim
COPY --from=build /opt/hostless /opt/hostless
RUN useradd --uid 10001 --create-home hostless && install -d -o hostless -m 700 /data
USER 10001
# The volume has the data folder, /data/hostless, and the voices, /data/models.
ENV PATH=/opt/hostless/bin:$PATH XDG_DATA_HOME=/data HF_HOME=/data/models
VOLUME /data
EXPOSE 8000 8001
COPY --chown=10001 tools/deploy/healthcheck.py /opt/
HEALTHCHECK --start-period=30s CMD ["python", "/opt/healthcheck.py", "/proc/1/cmdline"]
ENTRYPOINT ["hostless"]
CMD ["serve"]
