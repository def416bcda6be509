# The save server. docs/hosting.md says how to build and run this image.
FROM node:22-bookworm-slim AS build
WORKDIR /savekit
COPY . .
RUN node scripts/setup.mjs \
 && node_modules/.bin/pnpm --filter @savekit/server run build \
 && node_modules/.bin/pnpm --filter @savekit/server deploy --legacy --prod --ignore-scripts /opt/application

FROM node:22-bookworm-slim
COPY --from=build /opt/application /opt/application
# Douyin Cloud's own templates start /opt/application/run.sh, and listen on port 8000.
RUN printf '#!/bin/sh\ncd /data && exec node /opt/application/dist/bin/main.js "$@"\n' > /opt/application/run.sh \
 && chmod 755 /opt/application/run.sh \
 && ln -s /opt/application/run.sh /usr/local/bin/savekit-server \
 && install -d -o node -g node /data
ENV NODE_ENV=production SAVEKIT_HOST=0.0.0.0 PORT=8000
USER node
# With no DATABASE_URL, the SQLite file and its secret are kept here.
VOLUME /data
EXPOSE 8000
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["savekit-server"]
