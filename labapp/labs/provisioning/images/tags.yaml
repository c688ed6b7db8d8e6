# The names and tags that the mirror answers to. Any other tag is "not found", as it would be upstream.
# `releases` maps a minor version to its last patch: "1.14: 2" gives 1.14, 1.14.0, 1.14.1 and 1.14.2.
# Each of `variants` is a tag by itself and a suffix of every release.

docker.io/library/busybox:
  image: busybox
  tags: [latest, stable, "1"]
  variants: [glibc, musl, uclibc]
  releases: {"1.24": 2, "1.25": 1, "1.26": 2, "1.27": 2, "1.28": 4, "1.29": 3, "1.30": 1, "1.31": 1, "1.32": 1,
             "1.33": 1, "1.34": 1, "1.35": 0, "1.36": 1, "1.37": 0}

docker.io/library/alpine:
  image: busybox
  tags: [latest, edge, "3"]
  releases: {"3.12": 12, "3.13": 12, "3.14": 10, "3.15": 11, "3.16": 9, "3.17": 10, "3.18": 12, "3.19": 8,
             "3.20": 7, "3.21": 4, "3.22": 1}

docker.io/library/nginx:
  image: nginx
  tags: [latest, stable, mainline, stable-alpine, mainline-alpine, "1"]
  variants: [alpine, perl]
  releases: {"1.7": 12, "1.8": 1, "1.9": 15, "1.10": 3, "1.11": 13, "1.12": 2, "1.13": 12, "1.14": 2, "1.15": 12,
             "1.16": 1, "1.17": 10, "1.18": 0, "1.19": 10, "1.20": 2, "1.21": 6, "1.22": 1, "1.23": 4, "1.24": 0,
             "1.25": 5, "1.26": 3, "1.27": 5, "1.28": 0, "1.29": 3}

docker.io/library/httpd:
  image: httpd
  tags: [latest, "2", 2-alpine]
  variants: [alpine]
  releases: {"2.4": 65}

docker.io/library/redis:
  image: redis
  tags: [latest, "5", "6", "7", "8", 5-alpine, 6-alpine, 7-alpine, 8-alpine]
  variants: [alpine]
  releases: {"5.0": 14, "6.0": 20, "6.2": 19, "7.0": 15, "7.2": 10, "7.4": 5, "8.0": 3, "8.2": 1}

docker.io/curlimages/curl:
  image: curl
  tags: [latest, 7.85.0, 7.86.0, 7.87.0, 7.88.1, 8.0.1, 8.1.2, 8.2.1, 8.3.0, 8.4.0, 8.5.0, 8.6.0, 8.7.1, 8.8.0,
         8.9.1, 8.10.1, 8.11.1, 8.12.1, 8.13.0, 8.14.1, 8.15.0, 8.16.0]

docker.io/polinux/stress:
  image: stress
  tags: [latest, 1.0.4]

registry.k8s.io/busybox:
  image: busybox
  tags: [latest, 1.27.2]

registry.k8s.io/pause:
  image: pause
  tags: [latest, "3.8", "3.9", "3.10", 3.10.1]

# .test is reserved, so no cluster can ever pull a stranger's image under this name.
lab.test/app:
  images:
    latest: app-v1
    v1: app-v1
    v2: app-v2
    v3: app-v3
    v1-distroless: app-v1-distroless
    v2-distroless: app-v2-distroless
    v3-distroless: app-v3-distroless
