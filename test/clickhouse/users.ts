/** Invented logins of the test server. */
export const USERS = {
  ada: { password: 'ada’s p@ss:word/1' },
  ben: { password: 'ben-secret-2' },
  viewer: { password: 'viewer-secret-3', readOnly: true },
};

export const keyOf = (user) => ({ user, secret: USERS[user].password });

export const environmentOf = (user) => ({
  CLICKHOUSE_USER: user,
  CLICKHOUSE_PASSWORD: USERS[user].password,
});
