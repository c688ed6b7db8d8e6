# The server and its labs. It builds on x86-64 and on arm64, each for itself.
ARG BASE=debian:bookworm-slim
FROM $BASE

RUN apt-get update \
 && apt-get install -y --no-install-recommends ca-certificates catatonit python3-venv \
 && rm -rf /var/lib/apt/lists/* \
 && python3 -m venv /opt/labapp
ENV PATH=/opt/labapp/bin:$PATH LANG=C.UTF-8 PYTHONUNBUFFERED=1 LABAPP_CACHE_DIR=/opt/cache LABAPP_DATA_DIR=/data

COPY requirements/run.txt /tmp/
RUN pip install --no-cache-dir --no-deps -r /tmp/run.txt

COPY . /tmp/source
RUN pip install --no-cache-dir --no-deps /tmp/source && rm -rf /tmp/source && labapp images build

# The server is root in the container, so that it can give labs user ids of their own with no set-id helper.
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["catatonit", "--", "labapp"]
CMD ["serve", "--host", "0.0.0.0"]
