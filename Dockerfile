# Not built in CI, which does run the built server on this version of Node.
FROM node:26-slim AS build
WORKDIR /masar
COPY . .
RUN npm ci --include=dev && npm run build && npm ci --omit=dev

FROM node:26-slim
COPY --from=build /masar/package.json /masar/NOTICE.md /masar/
COPY --from=build /masar/node_modules /masar/node_modules
COPY --from=build /masar/dist /masar/dist
RUN chmod +x /masar/dist/server/masar.js \
    && ln -s /masar/dist/server/masar.js /usr/local/bin/masar \
    && install -d -m 700 -o node -g node /data
USER node
WORKDIR /data
VOLUME /data
ENV HOST=0.0.0.0 MASAR_DATA_DIR=/data
EXPOSE 3000
HEALTHCHECK CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT || 3000}/api/health`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
CMD ["masar", "serve"]
