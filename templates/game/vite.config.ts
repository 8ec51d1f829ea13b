import { gridhall } from 'gridhall/vite';
import { defineConfig } from 'vite';

export default defineConfig({ plugins: [gridhall()] });
