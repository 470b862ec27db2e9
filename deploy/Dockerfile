# Built from the repository's root: docker build -f deploy/Dockerfile .
FROM python:3.11-slim-bookworm

# FriBiDi joins and orders Arabic, Hebrew and Indic names in pictures.
RUN apt-get update \
 && apt-get install -y --no-install-recommends libfribidi0 \
 && rm -rf /var/lib/apt/lists/*

WORKDIR /source
COPY requirements.txt requirements-unused.txt ./
RUN pip install --no-cache-dir --no-deps -r requirements.txt \
 && cd /usr/local/lib/python3.11/site-packages \
 && grep -v '^#' /source/requirements-unused.txt | xargs rm -r
COPY . .
RUN pip install --no-cache-dir --no-deps .

RUN useradd --system --create-home duskhall && install -d -o duskhall -m 700 /data
USER duskhall
WORKDIR /data
ENV DUSKHALL_DATA=/data PYTHONUNBUFFERED=1
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["duskhall"]
CMD ["serve", "--lan", "--no-admin-link"]
